// The frame around the screens, and the choice between them.

import type { ComponentType } from "preact";
import { useEffect, useErrorBoundary, useRef, useState } from "preact/hooks";
import { StorageWarning } from "./components/storage-warning";
import { engineReady } from "./engine/pool";
import { BoxedScreen } from "./screens/boxed";
import { ConstructScreen } from "./screens/construct";
import { HomeScreen, SCREENS } from "./screens/home";
import { MakeScreen } from "./screens/make";
import { NoticesScreen } from "./screens/notices";
import { OpenScreen } from "./screens/open";

const COMPONENTS: Record<string, ComponentType> = {
  home: HomeScreen,
  boxed: BoxedScreen,
  make: MakeScreen,
  open: OpenScreen,
  construct: ConstructScreen,
  notices: NoticesScreen,
};

function currentScreen(): string {
  const name = location.hash.slice(1);
  return Object.hasOwn(COMPONENTS, name) ? name : "home";
}

export function App() {
  const [current, setCurrent] = useState(currentScreen);
  const [engineFailure, setEngineFailure] = useState("");
  const [crash] = useErrorBoundary();
  const main = useRef<HTMLElement>(null);

  // A screen that has been visited is only hidden, so that it keeps what was typed into it.
  const visited = useRef(new Set<string>()).current.add(current);

  useEffect(() => {
    addEventListener("hashchange", () => {
      setCurrent(currentScreen());
      main.current?.focus({ preventScroll: true });
      scrollTo(0, 0);
    });
    // A file that is dropped beside its target would otherwise replace the app.
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      if (event.dataTransfer?.files.length) {
        event.preventDefault();
      }
    });
    engineReady.then(
      () => (document.body.dataset.engine = "ready"),
      (error: unknown) => setEngineFailure(String(error)),
    );
  }, []);

  useEffect(() => {
    const screen = SCREENS.find(({ name }) => name === current);
    document.title = screen ? `${screen.title} · crossbox` : "crossbox";
  }, [current]);

  return (
    <>
      <header class="top">
        <a class="brand" href="#">
          crossbox
        </a>
        <nav aria-label="Screens">
          {SCREENS.map(({ name, shortTitle }) => (
            <a key={name} href={`#${name}`} aria-current={name === current ? "page" : undefined}>
              {shortTitle}
            </a>
          ))}
        </nav>
      </header>
      <main ref={main} tabIndex={-1}>
        {engineFailure && (
          <p class="message failure" role="alert">
            crossbox cannot run here. Use a browser from 2023 or later, and check that the whole
            file was downloaded. ({engineFailure})
          </p>
        )}
        {crash && (
          <p class="message failure" role="alert">
            Something has gone wrong. Reload the page, and your saved work will still be there.
          </p>
        )}
        <StorageWarning />
        {[...visited].map((name) => {
          const Screen = COMPONENTS[name];
          return (
            <div key={name} class="screen" hidden={name !== current}>
              <Screen />
            </div>
          );
        })}
      </main>
      <footer>
        Everything happens on this device. Nothing is sent anywhere. <a href="#notices">Notices</a>
      </footer>
    </>
  );
}
