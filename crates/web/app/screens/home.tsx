// The first screen, which offers the other four.

/** Each picture is a grid of five by five, in which `#` is a block and `.` an empty cell. */
export const SCREENS = [
  {
    name: "boxed",
    title: "Letter Boxed",
    shortTitle: "Letter Boxed",
    summary: "Get a hint for today’s box without spoiling it, or make a box as a gift.",
    picture: [" RIN ", "M   D", "C   S", "A   B", " UTK "],
  },
  {
    name: "make",
    title: "Make a puzzle",
    shortTitle: "Make",
    summary: "Turn your words and clues into a worksheet, a class set or a book.",
    picture: ["  W  ", "CLOUD", "  R  ", " IDEA", "  S  "],
  },
  {
    name: "open",
    title: "Open a puzzle",
    shortTitle: "Open",
    summary: "Play, solve, check, print or convert a .puz or any other crossword file.",
    picture: ["#....", "PLAY.", ".....", ".....", "....#"],
  },
  {
    name: "construct",
    title: "Construct",
    shortTitle: "Construct",
    summary: "Build a newspaper crossword from a theme, and know at every key that it will fill.",
    picture: ["##...", "#....", "THEME", "....#", "...##"],
  },
];

export function HomeScreen() {
  return (
    <div class="home">
      <h1>Solve, check and make word puzzles</h1>
      <p class="lead">There is nothing to install and no account, and it works offline.</p>
      <ul class="cards">
        {SCREENS.map(({ name, title, summary, picture }) => (
          <li key={name}>
            <a href={`#${name}`}>
              <span class="thumbnail" aria-hidden="true">
                {[...picture.join("")].map((cell, index) => (
                  <span key={index} class={{ " ": "gap", "#": "block" }[cell]}>
                    {/[A-Z]/.test(cell) && cell}
                  </span>
                ))}
              </span>
              <span>
                <h2>{title}</h2>
                {summary}
              </span>
            </a>
          </li>
        ))}
      </ul>
    </div>
  );
}
