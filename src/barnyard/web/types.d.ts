// The shapes that the server sends. /openapi.json and docs/api.md describe them.

type Child = Node | string | number | false | null | undefined | Child[];
type Eyes = number | "public";

interface GameEvent {
  type: string;
  seat: number;
  text: string;
  // biome-ignore lint/suspicious/noExplicitAny: each type of event has fields of its own
  [field: string]: any;
}

interface View {
  game: string;
  seat: number | null;
  phase: string;
  turn: number;
  to_move: number | null;
  winners: number[];
}

interface Herd {
  dogs: number;
  barns: string[][];
}

interface Farm {
  hand_size: number;
  feed: number[];
  herds: Record<string, Herd>;
  bags: number;
  mouths: number;
  full_barns: number;
}

interface Pending {
  card: string;
  target: number | null;
  kind: string | null;
  barn: number | null;
  stake: string[];
  blocks: number;
  waiting: number[];
}

interface BattleView extends View {
  rules: { barns_to_win: number; plays_per_turn: number };
  plays: number;
  hand: string[];
  seats: Farm[];
  draw_size: number;
  discard: Record<string, number>;
  pending: Pending | null;
}

interface Layout {
  paths: Record<string, string[]>;
  at: Record<string, number>;
}

interface BunchView extends View, Layout {
  deck: Record<string, number>;
  flipped: boolean;
  rules: { die: string[] };
}

interface Frame {
  seq: number;
  view: View;
  events: GameEvent[];
  hands: Record<string, string[]>;
}

interface Choice {
  move: string;
  source: string | null;
  target: string;
  cards: string[];
  label: string;
  warning: string | null;
}

interface Seat {
  name: string;
  avatar: string | null;
  bot: string | null;
  mine: boolean;
  free: boolean;
  lent: boolean;
  away: boolean;
  device: number | null;
}

interface Onlooker {
  device: number;
  board: boolean;
  away: boolean;
}

interface Question {
  mine: number[];
  must_answer: boolean;
  awaited: number[];
  held: boolean;
  seconds_left: number | null;
  seconds_promised: number;
}

interface Invitation {
  code: string;
  key: string;
  url: string | null;
  qr: string[];
}

interface Network {
  lan: boolean;
  public_url: string | null;
  addresses: { address: string; interface: string }[];
  address: string | null;
  paired: { device: number; since: number }[];
}

interface Shown {
  id: string;
  seq: number;
  stamp: number;
  /** When the page got it, by `performance.now`. */
  arrived?: number;
  view: View;
  started: boolean;
  fewest: number;
  next_id: string | null;
  company: {
    device: number;
    hosts: number[];
    spread: boolean;
    speaker: number | null;
    can_bring: number[];
    onlookers: Onlooker[];
    notices: { number: number; text: string; seconds_ago: number }[];
  };
  wait_for_all: boolean;
  over: boolean;
  stalled: boolean;
  seats: Seat[];
  open_hands: boolean;
  lesson: boolean;
  coach: boolean;
  hands: Record<string, string[]>;
  choices: Choice[];
  idle: Record<string, string>;
  question: Question | null;
  turns: number;
  forced: string | null;
  hint: { moves: string[]; text: string } | null;
  can_undo: boolean;
  recent: GameEvent[];
  frames: Frame[];
}

interface Reviewed {
  chart: { move: number; chances: number[] }[];
  turning_points: {
    move: number;
    kind: string;
    side: number;
    before: number;
    after: number;
    text: string;
    advice: string | null;
  }[];
}

interface Listed {
  id: string;
  game: string;
  seats: Seat[];
  hosting: boolean;
  over: boolean;
  winners: number[];
  changed: number;
}

type Rules = Record<string, unknown>;

interface Schema {
  type?: string;
  minimum?: number;
  maximum?: number;
  enum?: string[];
  items?: Schema;
  $ref?: string;
  properties?: Record<string, Schema>;
  $defs?: Record<string, Schema>;
}

interface Offer {
  fewest: number;
  most: number;
  presets: Record<string, Rules>;
  schema: Schema;
}

/** What a game's folder gives the rest of the page. */
interface GameModule {
  hasHands: boolean;
  /** Shows `stage.chance` in the table as it stands. Only a game that is played as one team has this. */
  drawMeter?(stage: import("./table/stage.js").Stage): void;
  /** The pictures for its box on the home page. */
  cover: string[];
  draw(stage: import("./table/stage.js").Stage): HTMLElement;
  /** Plays one move out, and leaves the stage showing its frame. */
  animate(stage: import("./table/stage.js").Stage, frame: Frame): Promise<void>;
  /** What to ask of the person who must decide. */
  prompt(stage: import("./table/stage.js").Stage): string;
  /** Whether the seat to move is busy with its own cards. */
  usesHand(view: View): boolean;
  /** Whether that seat has no cards at all. */
  holdsNothing?(view: View): boolean;
  card(name: string): HTMLElement;
  /** The rules: each a row of pictures and a sentence. */
  howTo(): [Child, string][];
  /** A picture for a preset. */
  presetPicture(preset: string): Child;
  /** A picture of a set-up that was made by chance. */
  layout?(position: Layout): HTMLElement;
}
