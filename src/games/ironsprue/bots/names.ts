export const BOT_NAMES = ['random', 'veteran', 'ace', 'rusher', 'holder', 'skirmisher'] as const;
export type BotName = (typeof BOT_NAMES)[number];

/** How many activations `ace` may play out in its head for one of its own. */
export const DEFAULT_BUDGET = 2400;

export interface Bot {
  name: BotName;
  /** For `ace` alone. */
  budget?: number;
}
