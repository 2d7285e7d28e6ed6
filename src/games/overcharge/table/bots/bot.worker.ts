import { expose } from 'comlink';
import { withOnePack } from '../../../../store/match/withOnePack';
import { botReply } from './reply';

expose(withOnePack(botReply));
