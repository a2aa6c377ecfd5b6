// Builds the app as one HTML file, which holds its script, its styles and the packed engine.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { defineConfig, type Plugin } from "vite";
import { encode } from "./app/engine/base85.ts";

const OUTPUT = fileURLToPath(new URL("../../target/web", import.meta.url));

function singleFile(): Plugin {
  return {
    name: "single-file",
    enforce: "post",
    generateBundle(_, bundle) {
      const parts: Record<string, string> = { script: "", style: "" };
      for (const [name, file] of Object.entries(bundle)) {
        if (file.type === "chunk") {
          // These would end the element, or change how it ends.
          parts.script += file.code.replace(/<(?=\/script|!--)/gi, "\\x3C");
        } else {
          parts.style += file.source;
        }
        delete bundle[name];
      }
      parts.engine = encode(
        gzipSync(readFileSync(`${OUTPUT}/engine/engine_bg.wasm`), { level: 9 }),
      );

      const page = readFileSync(new URL("app/page.html", import.meta.url), "utf8");
      const source = page.replace(/\{\{(\w+)\}\}/g, (_, name: string) => parts[name]);
      this.emitFile({ type: "asset", fileName: "crossbox.html", source });
    },
  };
}

export default defineConfig({
  plugins: [singleFile()],
  resolve: { alias: { engine: `${OUTPUT}/engine/engine.js` } },
  logLevel: "warn",
  build: {
    outDir: OUTPUT,
    emptyOutDir: false,
    reportCompressedSize: false,
    lib: { entry: "app/main.tsx", formats: ["iife"], name: "crossbox", cssFileName: "style" },
  },
});
