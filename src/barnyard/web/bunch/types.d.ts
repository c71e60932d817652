// The parts of Bunch's view that the page uses.

interface Layout {
  paths: Record<string, string[]>;
  at: Record<string, number>;
}

interface BunchView extends View, Layout {
  deck: Record<string, number>;
  flipped: boolean;
  rules: { die: string[] };
}
