// How large a board is drawn, in pixels. Text never shrinks past reading: the board scrolls instead.

const LEAST_FONT = 12;
/** For marks, changes and coordinates. */
const LEAST_SMALL_FONT = 11;
const LEAST_CELL = 20;
const LEAST_NUMBERED_CELL = 30;
/** A report has more to show on its first screen. */
const MOST_CELL = page.report ? 56 : 76;
const BREATHING = 6;
/** The least that a cell is wider than its number, and higher than its lines. */
const CELL_PADDING = 5;
/** The room around the cells for arrows that leave the board, as a share of a cell. */
const RIM = 0.12;
/** What the header and the controls take of the window's height. */
const HEIGHT_OF_THE_REST = 290;
/** Enough for ten rows of numbers, however low the window is. */
const LEAST_ROOM = 450;
/** The base's teeth, which make its row higher than the others. */
const TEETH = 12;

const roomForBoard = () =>
  Math.max(LEAST_ROOM, document.documentElement.clientHeight - HEIGHT_OF_THE_REST);
const smallFont = (font) => clamp(LEAST_SMALL_FONT, 0.7 * font, 14);

/** The width of a digit in the font of `element`, as a share of the font's size. */
function digitWidth(element) {
  const digit = element.appendChild(html("span", { style: "font-size: 100px" }, "0"));
  const { width } = digit.getBoundingClientRect();
  digit.remove();
  return width / 100;
}

/** What depends on the `width` of a cell that has a mark alone. */
function markedCell(width) {
  const font = Math.max(LEAST_FONT, width / 2);
  return { height: width, gap: clamp(2, Math.floor(width / 12), 5), font, small: smallFont(font) };
}

/** What depends on the `width` of a cell that has a number, `ems` wide, and so many `smallLines`. */
function numberedCell(width, ems, smallLines) {
  const gap = clamp(2, Math.floor((width - LEAST_CELL) / 6), 8);
  const font = clamp(LEAST_FONT, (width - 2 * gap - CELL_PADDING) / ems, 0.3 * width);
  const small = smallFont(font);
  const lines = Math.ceil(font + smallLines * small + gap + CELL_PADDING);
  return { height: Math.max(width, lines), gap, font, small };
}

/** The sizes at which one game's board can be drawn in one font. */
class Ruler {
  constructor(game, element) {
    this.game = game;
    this.digit = digitWidth(element);
    const digits = Math.max(game.longestNumber, String(game.cols).length);
    const longest = Math.ceil(digits * this.digit * LEAST_FONT + CELL_PADDING);
    this.least = Math.max(longest, game.longestNumber > 0 ? LEAST_NUMBERED_CELL : LEAST_CELL);
  }

  /** With cells so wide. */
  sizes(width) {
    const { longestNumber, numbersAreNames, rows } = this.game;
    // The mark, and the change if the number is an amount.
    const smallLines = numbersAreNames ? 1 : 2;
    const cell =
      longestNumber > 0
        ? numberedCell(width, longestNumber * this.digit, smallLines)
        : markedCell(width);
    const rim = Math.ceil(RIM * width);
    const axis = Math.ceil(String(rows).length * this.digit * cell.small) + rim;
    return { ...cell, width, axis, rim };
  }

  boardWidth(cellWidth) {
    const { axis, rim } = this.sizes(cellWidth);
    return axis + this.game.cols * cellWidth + rim;
  }

  boardHeight(cellWidth) {
    const { small, height, rim } = this.sizes(cellWidth);
    return small + this.game.rows * height + 3 * rim + (this.game.base ? TEETH : 0);
  }

  /** The largest sizes at which the board fits a frame so wide, and the window if it can. */
  fitting(frameWidth) {
    // A board that has to scroll sideways anyway need not be cramped as well.
    if (this.boardWidth(this.least) > frameWidth) return this.sizes(this.least + BREATHING);
    const fits = (width) =>
      this.boardWidth(width) <= frameWidth && this.boardHeight(width) <= roomForBoard();
    let width = MOST_CELL;
    while (width > this.least && !fits(width)) width--;
    return this.sizes(Math.max(width, this.least));
  }
}
