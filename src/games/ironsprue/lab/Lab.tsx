import type { BatchViews } from '../../../ui/lab/Findings';
import { labScreen } from '../../../ui/lab/LabScreen';
import { Board } from './Board';
import { Games } from './Games';
import { Invitation } from './Invitation';
import { useLabRequest } from './open';
import { Overview } from './Overview';
import { labParts as parts } from './parts';
import { lab, type IronsprueLab } from './run';
import { RunVerdict } from './RunVerdict';
import { takeRequest } from './setup';
import { SetupForm } from './SetupForm';
import { Mechs, Parts } from './Mechs';

const views: BatchViews<IronsprueLab> = { RunVerdict, Board, Games, panelsFor: () => ({ Overview, Mechs, Parts }) };

export default labScreen({ parts, lab, views, useLabRequest, takeRequest, Form: SetupForm, Invitation });
