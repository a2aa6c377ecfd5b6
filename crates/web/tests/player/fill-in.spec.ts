import { crossbox, expect, PHONE, test } from "./player.js";

const TWO_SOLUTIONS = "...\n.#.\n...\n\nCAT\nCOW\nTEN\nWIN\n";

test("hints solve it, each with the reason that the command line gives", async ({ player }) => {
  const puzzle = crossbox("generate xword --digits --size 7 --seed 1");
  const { hint } = JSON.parse(crossbox("solve xword --hint --format json", puzzle));
  await player.open("convert", puzzle);

  await player.button("Hint").click();
  await expect(player.status).toHaveText(`${hint.word} goes here: ${hint.reason}.`);
  while ((await player.grid()).includes(".")) {
    await expect(player.status).toContainText("goes here");
    await player.button("Hint").click();
  }
  await expect(player.status).toContainText("Solved");
  expect(await player.grid()).toBe(crossbox("solve xword", puzzle).trim().replaceAll("\n", "/"));
});

test("a hint first points out any mistake", async ({ player }) => {
  await player.open("convert", "...\n##.\n\nCAT\nTO\n");
  await player.type("x");
  await player.button("Hint").click();
  await expect(player.status).toHaveText("1 letter is wrong.");
});

for (const words of [
  ["cat", "win", "o", "e"],
  ["cow", "ten", "a", "i"],
]) {
  test(`either solution is accepted: ${words[0]}`, async ({ player }) => {
    await player.open("convert", TWO_SOLUTIONS);
    await player.type(words[0]);
    await expect(player.button(`${words[0].toUpperCase()}, placed`)).toBeVisible();
    await player.choose("Check", "Check grid");
    await expect(player.status).toHaveText("No mistakes there.");
    for (const word of words.slice(1)) {
      await player.press("Tab");
      await player.type(word);
    }
    await expect(player.status).toContainText("Solved");
  });
}

test("a word is placed across a given rebus", async ({ player }) => {
  await player.open("convert", "..(AT)\n\nBOAT\n");
  await player.button("BOAT").click();
  await expect(player.status).toContainText("Solved");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("it is played to its end by tapping words", async ({ player }) => {
    await player.open("convert", TWO_SOLUTIONS);
    await player.button("CAT").tap();
    await player.cell(2, 1).tap();

    // TEN would spoil CAT here, so it waits for another place.
    await player.button("TEN").tap();
    await expect(player.status).toHaveText("Now choose a place for TEN.");
    await player.cell(2, 3).tap();
    expect(await player.grid()).toBe("CAT/.#E/..N");

    await player.cell(2, 1).tap();
    await player.button("COW").tap();
    await player.button("Next entry").tap();
    await player.button("Words").tap();
    await player.button("WIN").tap();
    await expect(player.status).toContainText("Solved");
  });
});
