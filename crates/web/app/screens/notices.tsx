// The copyright notices of all that the app holds.

import preact from "../../node_modules/preact/LICENSE?raw";
import { JobStatus, useLiveJob } from "../components/job";

export function NoticesScreen() {
  const job = useLiveJob("notices", null, []);
  const notices = {
    "Preact, which draws the screens": preact,
    "The word list, the font, the alphabets and the engine’s libraries": job.value,
  };
  return (
    <div class="narrow stack">
      <h1>Notices</h1>
      <JobStatus job={job} />
      {Object.entries(notices).map(([heading, text]) => (
        <section key={heading}>
          <h2>{heading}</h2>
          <pre class="wrapped">{text}</pre>
        </section>
      ))}
    </div>
  );
}
