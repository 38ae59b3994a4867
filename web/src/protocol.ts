// What the page asks of the engine, and what comes back. engine/bridge.cpp is the other end.
// Counts and move numbers are decimal strings, since they may have any size.

/** A published game's name, a round of rules or a game file. With none, the donation game. */
export interface Choice {
  game?: string;
  rules?: string;
  file?: string;
  payRest: boolean;
}

/** A game, and the text of each of its inputs. */
export interface Start extends Choice {
  inputs: string[];
}

export interface Listed {
  name: string;
  problem: string;
  site: string;
}

export type SiteType = "int" | "long" | "bool" | "string" | "int[]" | "long[]";

export interface Game {
  name: string;
  title: string;
  /** Its paragraphs. */
  story: string[];
  question: string;
  file: string;
  /** A game opens on its `example`, but a link without inputs on its `sample`. */
  inputs: { name: string; alias: string; example: string; sample: string }[];
  /** Of its inputs and its piles. */
  names: string[];
  warnings: string[];
  /** What a solution reads and prints, in words. */
  layout: string;
  cases: "one" | "counted" | "until end";
  numbered: boolean;
  /** Whether an input may be too large for a JavaScript Number. */
  beyondDoubles: boolean;
  /** The function that the problem's site asks for in place of a program. */
  method: string | null;
  signature: { result: SiteType; parameters: SiteType[] } | null;
  returns: "number" | "word" | "truth" | "list";
  /** Only a published game has these: the problem's address, and solutions that pass. */
  source: string;
  solutions: Record<string, string>;
}

export interface Section {
  heading: string;
  /** A verbatim one is a diagram. The runs of any other are prose and code by turns. */
  paragraphs: { runs: string[]; verbatim: boolean }[];
}

export interface Answer {
  /** What the headline is, unless it says so itself. */
  caption?: string;
  headline: string;
  detail: string;
  /** The answer with every digit, unless it is the winner. */
  whole?: string;
  winner?: string;
  /** The inputs in decimal, or roughly if they are large. */
  values: string[];
}

/** The game after one move. */
export interface Frame {
  move: string;
  /** The move that fails, or the last one on show if the game never ends. */
  last: string;
  endless: boolean;
  action: string;
  fails: boolean;
  /** In a game with a goal, the one pile is a total, and the last move brings it to this. */
  goal: string | null;
  /** Positions in `piles`, and how many sweets to show passing. */
  payer: number | null;
  receiver: number | null;
  passing: number;
  /** The most that a pile ever holds, if that is few enough to draw one by one. */
  capacity: number | null;
  /** About the most characters that a pile's text has. It is the same at every move. */
  longestText: number;
  piles: { name: string; colour: number; text: string; share: number }[];
  hiddenPiles: number;
  /** The moves near this one. A null stands for those that are left out. */
  rows: ({ move: string; cells: string[] } | null)[];
}

/** The pixels at which an axis has 0 and its greatest value. */
export interface Axis {
  from: number;
  to: number;
}

export interface Picture {
  svg: string;
  x: Axis;
  y: Axis;
  /** How far the drawing reaches beyond the axes' ends. */
  margin: number;
}

export interface Chart extends Picture {
  /** The moves that have a dot or another marker, and the pixel of each. */
  dots: { move: string; x: number }[];
}

export interface WinnerMap extends Picture {
  most: number;
}

/** A set outranks the seed. */
export interface Dealing extends Choice {
  pupils: string;
  questions: string;
  seed: string;
  "sheet-set"?: string;
}

export interface Sheets {
  /** What ties the sheets to their key. */
  label: string;
  /** The paragraphs that each sheet begins with. */
  story: string[];
  /** A sentence for each promise of their set that these sheets break. */
  shortfalls: string[];
  /** The exact rules, unless the game is a published one. */
  rules?: string;
  pupils: { start: string; answer: string }[][];
}

export interface Calls {
  games: (request: object) => Listed[];
  describe: (request: Choice) => Game;
  answer: (request: Start) => Answer;
  frame: (request: Start & { move: string }) => Frame;
  editorial: (request: Start) => Section[];
  chart: (request: Start & { width: number }) => Chart;
  map: (request: Choice & { width: number }) => WinnerMap | null;
  sheets: (request: Dealing) => Sheets;
}

/** Why there is no result. The fault may lie in one input, or at a place in the rules. */
export interface Refusal {
  message: string;
  input?: number;
  line?: number;
  column?: number;
}

export type Reply<Result> =
  { result: Result; refusal?: undefined } | { result?: undefined; refusal: Refusal };
