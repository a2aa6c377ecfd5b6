// The browser app. It shows what the engine returns, and holds no rule of any puzzle.

import { render } from "preact";
import { App } from "./app";
import "./styles/base.css";
import "./styles/screens.css";
import "./styles/construct.css";

render(<App />, document.getElementById("app")!);
