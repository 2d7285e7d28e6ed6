/** Veteran stands in for a bot that this release does not have. */
export const botAmong = <Name extends string>(names: readonly Name[], bot: string): Name | 'veteran' =>
  names.find((name) => name === bot) ?? 'veteran';
