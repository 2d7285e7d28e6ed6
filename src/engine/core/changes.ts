/** What each type of event does to a state, in place. */
export type Changes<State, Event extends { type: string }> = {
  [T in Event['type']]: (state: State, event: Extract<Event, { type: T }>) => void;
};

/** For an event that only tells of dice and causes. What comes of it is in the events that follow. */
export const noChange = (): void => {};

/** An `evolve` from a table that the compiler forces to cover every event. */
export function evolveBy<State, Event extends { type: string }>(
  changes: Changes<State, Event>,
): (state: State, event: Event) => void {
  const byType = new Map(Object.entries(changes)) as Map<string, (state: State, event: Event) => void>;
  return (state, event) => byType.get(event.type)?.(state, event);
}
