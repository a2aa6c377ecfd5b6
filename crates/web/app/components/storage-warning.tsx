// Says that work cannot be saved, and offers it as a download.

import { download } from "../files";
import { fileOf, useStorageProblem } from "../storage/items";

export function StorageWarning() {
  const { problem, atRisk } = useStorageProblem();
  if (!problem) {
    return null;
  }
  return (
    <div class="message warning stack" role="alert">
      <p>
        <b>{problem}.</b> Your work will be lost when you close this tab, unless you download it.
      </p>
      <div class="row">
        {atRisk.map((item) => (
          <button key={item.id} type="button" onClick={() => download(fileOf(item))}>
            Download “{item.name}”
          </button>
        ))}
      </div>
    </div>
  );
}
