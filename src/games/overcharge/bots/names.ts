export const BOT_NAMES = ['random', 'veteran'] as const;
export type BotName = (typeof BOT_NAMES)[number];
