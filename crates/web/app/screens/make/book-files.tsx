// The files that a book is bound from, in order.

import type { NamedBytes } from "engine";
import type { Form } from "../../components/fields";
import { FileInput } from "../../components/file-input";
import { isPicture } from "../../files";
import type { Worksheet } from "./worksheet";

export function BookFiles({ form }: { form: Form<Worksheet> }) {
  const { files, pictures } = form.values;

  function add(added: NamedBytes[]) {
    added.sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
    form.change({
      files: [...files, ...added.filter((file) => !isPicture(file))],
      pictures: [...added.filter(isPicture), ...pictures],
    });
  }

  const moveUp = (index: number) =>
    form.change({ files: files.toSpliced(index - 1, 2, files[index], files[index - 1]) });

  return (
    <FileInput label="Add files…" takesSeveral onFiles={add}>
      {files.length === 0 && <p class="placeholder">Drop your puzzles and lists here.</p>}
      <ol class="library">
        {files.map(({ name }, index) => (
          <li key={index}>
            <span class="name">{name}</span>
            <span class="row">
              <button
                type="button"
                class="quiet"
                aria-label={`Move ${name} up`}
                disabled={index === 0}
                onClick={() => moveUp(index)}
              >
                Move up
              </button>
              <button
                type="button"
                class="quiet"
                aria-label={`Remove ${name}`}
                onClick={() => form.change({ files: files.toSpliced(index, 1) })}
              >
                Remove
              </button>
            </span>
          </li>
        ))}
      </ol>
    </FileInput>
  );
}
