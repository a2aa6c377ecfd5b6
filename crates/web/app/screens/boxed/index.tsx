// The Letter Boxed screen.

import { useState } from "preact/hooks";
import { Switch } from "../../components/fields";
import { Gift } from "./gift";
import { Solver } from "./solver";

export function BoxedScreen() {
  const [task, setTask] = useState<"solve" | "gift">("solve");
  return (
    <>
      <div class="heading">
        <h1>Letter Boxed</h1>
        <Switch
          label="Task"
          value={task}
          onChange={setTask}
          choices={{ solve: "Get hints", gift: "Make a box" }}
        />
      </div>
      <div hidden={task !== "solve"}>
        <Solver />
      </div>
      {task === "gift" && <Gift />}
    </>
  );
}
