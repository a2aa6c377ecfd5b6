// The Letter Boxed screen.

import { useRef } from "preact/hooks";
import { Switch, useKeptForm } from "../../components/fields";
import { Gift } from "./gift";
import { Solver } from "./solver";

export function BoxedScreen() {
  const form = useKeptForm<{ task: "solve" | "gift" }>("boxed", { task: "solve" });
  const { task } = form.values;
  // Once it has been opened, the gift is only hidden, so that it keeps its fonts.
  const hasOpenedGift = useRef(false);
  hasOpenedGift.current ||= task === "gift";
  return (
    <>
      <div class="heading">
        <h1>Letter Boxed</h1>
        <Switch
          label="Task"
          {...form.field("task")}
          choices={{ solve: "Get hints", gift: "Make a box" }}
        />
      </div>
      <div hidden={task !== "solve"}>
        <Solver />
      </div>
      <div hidden={task !== "gift"}>{hasOpenedGift.current && <Gift />}</div>
    </>
  );
}
