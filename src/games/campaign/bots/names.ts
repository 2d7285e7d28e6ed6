/** Each has a namesake among Ironsprue's bots, which fights its battles. */
export const BOT_NAMES = ['random', 'veteran'] as const;
export type BotName = (typeof BOT_NAMES)[number];
