import { createRosterShelf } from '../../../store/rosters/shelf';
import { readRosterFile } from '../files/read';
import { writeRoster } from '../files/roster';

export const shelf = createRosterShelf('tandem', (text) => readRosterFile(text).value, writeRoster);
export const { useRosters, loadRosters } = shelf;
