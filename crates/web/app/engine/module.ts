// Unpacks and compiles the engine, once. Every worker is then given the compiled module.

import { decode } from "./base85";

async function compile(): Promise<WebAssembly.Module> {
  if (document.readyState === "loading") {
    await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  }
  const element = document.getElementById("engine")!;
  const packed = new Blob([decode(element.textContent)]);
  element.remove();

  const unpacked = packed.stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(unpacked).arrayBuffer());
}

export const engineModule = compile();
