import { Tinypool } from 'tinypool';
import { gameFor } from '../../saves/systems';
import { portionPlayer } from '../../sim/studies/portionPlayer';
import { CLI_GAMES } from '../games';

export default portionPlayer(gameFor(CLI_GAMES, Tinypool.workerData as { system: string }).trials);
