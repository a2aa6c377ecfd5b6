// Bytes as text that can stand inside an HTML element. Four bytes become five characters.
//
// Base64 would make the file 7% larger, which is more than its limit has room for.

/** The digits are the characters from this code on, apart from `<`. */
const FIRST_CODE = 35;
const LESS_THAN = 60;
const BASE = 85;

/** The text opens with the number of bytes and a space, since the last group may be padded. */
export function encode(bytes: Uint8Array): string {
  const padded = new Uint8Array(Math.ceil(bytes.length / 4) * 4);
  padded.set(bytes);
  const groups = new DataView(padded.buffer);

  const codes = new Uint8Array((padded.length / 4) * 5);
  for (let group = 0; group < padded.length / 4; group++) {
    let value = groups.getUint32(4 * group);
    for (let place = 4; place >= 0; place--) {
      const code = FIRST_CODE + (value % BASE);
      codes[5 * group + place] = code < LESS_THAN ? code : code + 1;
      value = Math.floor(value / BASE);
    }
  }
  return `${bytes.length} ${new TextDecoder().decode(codes)}`;
}

export function decode(text: string): Uint8Array<ArrayBuffer> {
  const start = text.indexOf(" ") + 1;
  const codes = new TextEncoder().encode(text).subarray(start);
  const groups = new DataView(new ArrayBuffer(Math.ceil(codes.length / 5) * 4));
  for (let group = 0; 5 * group < codes.length; group++) {
    let value = 0;
    for (let place = 0; place < 5; place++) {
      const code = codes[5 * group + place];
      value = value * BASE + (code < LESS_THAN ? code : code - 1) - FIRST_CODE;
    }
    groups.setUint32(4 * group, value);
  }
  return new Uint8Array(groups.buffer, 0, Number(text.slice(0, start)));
}
