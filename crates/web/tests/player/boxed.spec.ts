import { crossbox, expect, PHONE, test, type Player } from "./player.js";

const SIDES = "--sides rin-dsb-utk-mca";

async function play(player: Player, word: string): Promise<void> {
  await player.type(word);
  await player.press("Enter");
}

test("it is played to its end with keys, and counts against the fewest", async ({
  player,
  page,
}) => {
  await player.open(`solve boxed ${SIDES}`);
  await expect(page.getByText("Can you do it in 2 words?")).toBeVisible();
  await play(player, "and");
  await play(player, "rumsticks");
  await expect(page.locator("polyline.played")).toHaveCount(2);
  await play(player, "suburban");
  await expect(player.status).toHaveText(/^Solved.* You used 3 words\. It can be done in 2\.$/);
});

test("it says why a word is refused", async ({ player, page }) => {
  await player.open(`solve boxed ${SIDES}`);
  for (const [typed, reason] of [
    ["z", "Z is not on the box."],
    ["ri", "R and I are on the same side."],
    ["rr", "R cannot come twice in a row."],
    ["at\n", "A word needs at least 3 letters."],
    ["atr\n", "ATR is not in the word list."],
  ]) {
    await page.getByRole("textbox").fill("");
    await player.type(typed);
    await expect(player.status).toHaveText(reason);
  }
});

test("Backspace takes back a word, and a reload keeps the rest", async ({ player, page }) => {
  await player.open(`solve boxed ${SIDES}`);
  await play(player, "and");
  await play(player, "rum");
  await player.press("Backspace", "Backspace");
  await page.reload();
  await expect(page.getByRole("listitem")).toHaveText(["AND"]);
  await expect(page.getByRole("textbox")).toHaveValue("DRU");
});

for (const opening of ["brand", "sun", "cub"]) {
  test(`hints after ${opening} finish in as few words as the solver`, async ({ player, page }) => {
    const solved = JSON.parse(crossbox(`solve boxed ${SIDES} --played ${opening} --format json`));
    await player.open(`solve boxed ${SIDES}`);
    await play(player, opening);

    while (!(await player.status.innerText()).startsWith("Solved")) {
      let hinted = "_";
      for (let shown = 2; hinted.includes("_"); shown += 1) {
        await player.button("Hint").click();
        hinted = (await player.status.innerText()).match(/^Try (.*) \(/)![1].replaceAll(" ", "");
        expect(hinted.replaceAll("_", "")).toHaveLength(shown);
      }
      await play(player, hinted);
    }
    const chain = await page.getByRole("listitem").allInnerTexts();
    expect(chain).toHaveLength(solved.fewest_words);
    expect(
      crossbox(`solve boxed ${SIDES} --played ${chain.join(",")}`)
        .trim()
        .split("\n"),
    ).toEqual(chain);
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a gift is played to its end by touch", async ({ player, page }) => {
    await player.open("generate boxed --chain birthday,yolks");
    for (const word of ["BIRTHDAY", "OLKS"]) {
      for (const letter of word) {
        await page.getByRole("button", { name: new RegExp(`^${letter}, side`) }).tap();
      }
      await player.button("Enter").tap();
    }
    await expect(player.status).toHaveText(/^Solved.* That is the fewest possible\.$/);
  });
});
