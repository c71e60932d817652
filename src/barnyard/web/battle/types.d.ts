// The parts of a Battle's view that the page uses.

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
  rules: BattleRules;
  plays: number;
  hand: string[];
  seats: Farm[];
  draw_size: number;
  discard: Record<string, number>;
  pending: Pending | null;
}

type BattleRules = Record<"barns_to_win" | "draws_per_turn" | "plays_per_turn" | "hand_limit", number>;
