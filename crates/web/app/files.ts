// Getting files from the user, and handing files to them.

import type { NamedBytes } from "engine";

/** The same limit as on the command line. */
const MAX_MIB = 128;

export function textFile(name: string, text: string): NamedBytes {
  return { name, bytes: new TextEncoder().encode(text) };
}

export function textOf(file: NamedBytes): string {
  return new TextDecoder().decode(file.bytes);
}

/** Reads the files. It fails with a message for the user if one is too large or cannot be read. */
export async function readFiles(files: Iterable<File>): Promise<NamedBytes[]> {
  const read = async (file: File): Promise<NamedBytes> => {
    if (file.size > MAX_MIB * 2 ** 20) {
      throw new Error(`${file.name} is larger than the limit of ${MAX_MIB} MiB.`);
    }
    try {
      return { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
    } catch {
      throw new Error(`${file.name} cannot be read. If it is a folder, choose the files in it.`);
    }
  };
  return Promise.all([...files].map(read));
}

export function isPicture(file: NamedBytes): boolean {
  return /\.(png|jpe?g)$/i.test(file.name);
}

export function download(file: NamedBytes): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([file.bytes], { type: "application/octet-stream" }));
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
