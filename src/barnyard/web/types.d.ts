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
  rules: Rules;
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
  urged: boolean;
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
  paired: boolean;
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
  most: number;
  next_id: string | null;
  company: {
    device: number;
    hosts: number[];
    spread: boolean;
    speaker: number | null;
    can_bring: number[];
    called_to: string | null;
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
  lesson_step: { moves: string[]; text: string } | null;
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
