export const ROSTER_MARK = '#/campaign/roster/';
