import { AnswerRow, MemoryRow, QuestionVersionRow } from './answer.ts';
import { AssignmentRow, MarkChangeRow, PaperRow, SetQuestionRow } from './assignment.ts';
import { DetourRow, InventoryRow, MissRow, PlayerMonsterRow } from './battle-part.ts';
import { BattleRow } from './battle.ts';
import { BlockedWordRow } from './blocked-word.ts';
import { BoardBestRow, BoardRow, BoardStretchRow } from './board.ts';
import { ClassMemberRow, ClassPauseRow, ClassRow, CoTeacherRow, FormerSubjectRow } from './class.ts';
import { ContentMigrationRow } from './content-migration.ts';
import { HeartbeatRow } from './heartbeat.ts';
import { ImageRow } from './image.ts';
import { ImportRow, ImportUpdateRow } from './import.ts';
import { ApiTokenRow, AttemptCounterRow, InvitationRow, KnownDeviceRow, LoginRow } from './login.ts';
import { PhraseRow } from './phrase.ts';
import { DailyCodeRow, MastermindGameRow, TypingRunRow } from './play.ts';
import { DeletionRequestRow, PlayerRow, SeenNoticeRow } from './player.ts';
import { QuestionRow } from './question.ts';
import { ReceiptRow } from './receipt.ts';
import { RoomRow, SeatRow } from './room.ts';
import { DeclinedScoreRow, RemovedScoreRow, ScoreRow } from './score.ts';
import { SettingRow } from './setting.ts';
import { SoundPartRow, SoundRow } from './sound.ts';
import { DeletedSubjectRow, SubjectRow, SubjectShareRow } from './subject.ts';
import { ItemRow, MonsterRow } from './world.ts';
import { EndedYearRow } from './year.ts';

export const ENTITIES = [
  AnswerRow,
  ApiTokenRow,
  AssignmentRow,
  SetQuestionRow,
  PaperRow,
  MarkChangeRow,
  AttemptCounterRow,
  BattleRow,
  BlockedWordRow,
  BoardBestRow,
  BoardRow,
  BoardStretchRow,
  ClassMemberRow,
  ClassPauseRow,
  ClassRow,
  ContentMigrationRow,
  CoTeacherRow,
  DailyCodeRow,
  DeclinedScoreRow,
  DeletedSubjectRow,
  DeletionRequestRow,
  DetourRow,
  EndedYearRow,
  FormerSubjectRow,
  HeartbeatRow,
  ImageRow,
  ImportRow,
  ImportUpdateRow,
  InventoryRow,
  InvitationRow,
  ItemRow,
  KnownDeviceRow,
  LoginRow,
  MastermindGameRow,
  MemoryRow,
  MissRow,
  MonsterRow,
  PhraseRow,
  PlayerMonsterRow,
  PlayerRow,
  QuestionRow,
  QuestionVersionRow,
  ReceiptRow,
  RemovedScoreRow,
  RoomRow,
  ScoreRow,
  SeatRow,
  SeenNoticeRow,
  SettingRow,
  SoundPartRow,
  SoundRow,
  SubjectRow,
  SubjectShareRow,
  TypingRunRow,
];
