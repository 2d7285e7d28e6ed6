export const ROSTER_MARK = '#/overcharge/roster/';
