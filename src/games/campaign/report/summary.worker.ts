import { expose } from 'comlink';
import { saveReader } from '../../../store/report/saveReader';
import { campaignReporter } from '../words/playtests/reporter';

expose(saveReader(campaignReporter));
