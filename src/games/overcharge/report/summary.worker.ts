import { expose } from 'comlink';
import { saveReader } from '../../../store/report/saveReader';
import { overchargeReporter } from '../words/playtests/reporter';

expose(saveReader(overchargeReporter));
