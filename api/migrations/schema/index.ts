import { Foundation } from './1798156800000-foundation.ts';
import { TypingAndMastermind } from './1798160400000-typing-and-mastermind.ts';
import { Admin } from './1798164000000-admin.ts';
import { RemovedScores } from './1798167600000-removed-scores.ts';
import { Tower } from './1798171200000-tower.ts';
import { Detours } from './1798174800000-detours.ts';
import { SeenNotices } from './1798178400000-seen-notices.ts';
import { Classes } from './1798182000000-classes.ts';
import { Owners } from './1798185600000-owners.ts';
import { Lessons } from './1798189200000-lessons.ts';
import { Learning } from './1798192800000-learning.ts';
import { Reports } from './1798196400000-reports.ts';
import { Boards } from './1798203600000-boards.ts';
import { CleanUp } from './1798207200000-clean-up.ts';
import { LighterTurns } from './1798210800000-lighter-turns.ts';
import { DeletedSubjects } from './1798214400000-deleted-subjects.ts';
import { ReceiptsAndDevices } from './1798761600000-receipts-and-devices.ts';
import { ComingBack } from './1798765500000-coming-back.ts';
import { ListedNamesAndBoardSteps } from './1798762260000-listed-names-and-board-steps.ts';
import { SlicedWork } from './1798768800000-sliced-work.ts';
import { QuestionsAndAnswers } from './1798772400000-questions-and-answers.ts';
import { PassagesAndPictureOptions } from './1798773000000-passages-and-picture-options.ts';
import { Sounds } from './1798773720000-sounds.ts';
import { FairPlay } from './1798767300000-fair-play.ts';
import { DraftsAndUpdates } from './1798782600000-drafts-and-updates.ts';
import { FirstAttempts } from './1798783200000-first-attempts.ts';
import { Marks } from './1798790400000-marks.ts';
import { Groups } from './1798791300000-groups.ts';
import { Colleagues } from './1798794420000-colleagues.ts';
import { SharesAndInvitations } from './1798794480000-shares-and-invitations.ts';
import { Years } from './1798798020000-years.ts';
import { DroppedQuestions } from './1798798080000-dropped-questions.ts';
import { PlainNames } from './1798800000000-plain-names.ts';
import { Rooms } from './1798803600000-rooms.ts';
import { Extensions } from './1798805460000-extensions.ts';

export const SCHEMA_MIGRATIONS = [
  Foundation,
  TypingAndMastermind,
  Admin,
  RemovedScores,
  Tower,
  Detours,
  SeenNotices,
  Classes,
  Owners,
  Lessons,
  Learning,
  Reports,
  Boards,
  CleanUp,
  LighterTurns,
  DeletedSubjects,
  ReceiptsAndDevices,
  ComingBack,
  ListedNamesAndBoardSteps,
  SlicedWork,
  QuestionsAndAnswers,
  PassagesAndPictureOptions,
  Sounds,
  FairPlay,
  DraftsAndUpdates,
  FirstAttempts,
  Marks,
  Groups,
  Colleagues,
  SharesAndInvitations,
  Years,
  DroppedQuestions,
  PlainNames,
  Rooms,
  Extensions,
];
