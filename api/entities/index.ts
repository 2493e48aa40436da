import { AnswerRow, QuestionVersionRow } from './answer.ts';
import { ApiTokenRow } from './api-token.ts';
import { AssignmentRow } from './assignment.ts';
import { AttemptCounterRow } from './attempt-counter.ts';
import { BattleRow } from './battle.ts';
import { BlockedWordRow } from './blocked-word.ts';
import { BoardBestRow, BoardRow, BoardStretchRow } from './board.ts';
import { ClassMemberRow } from './class-member.ts';
import { ClassPauseRow } from './class-pause.ts';
import { ClassRow } from './class.ts';
import { ContentMigrationRow } from './content-migration.ts';
import { DailyCodeRow } from './daily-code.ts';
import { DeclinedScoreRow } from './declined-score.ts';
import { DeletedSubjectRow } from './deleted-subject.ts';
import { DetourRow } from './detour.ts';
import { HeartbeatRow } from './heartbeat.ts';
import { ImageRow } from './image.ts';
import { ImportRow } from './import.ts';
import { InventoryRow } from './inventory.ts';
import { ItemRow } from './item.ts';
import { KnownDeviceRow } from './known-device.ts';
import { LoginRow } from './login.ts';
import { MastermindGameRow } from './mastermind-game.ts';
import { MemoryRow } from './memory.ts';
import { MissRow } from './miss.ts';
import { MonsterRow } from './monster.ts';
import { PhraseRow } from './phrase.ts';
import { PlayerMonsterRow } from './player-monster.ts';
import { PlayerRow } from './player.ts';
import { QuestionRow } from './question.ts';
import { ReceiptRow } from './receipt.ts';
import { RemovedScoreRow } from './removed-score.ts';
import { ScoreRow } from './score.ts';
import { SeenNoticeRow } from './seen-notice.ts';
import { SettingRow } from './setting.ts';
import { SubjectRow } from './subject.ts';
import { TypingRunRow } from './typing-run.ts';

export const ENTITIES = [
  AnswerRow,
  ApiTokenRow,
  AssignmentRow,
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
  DailyCodeRow,
  DeclinedScoreRow,
  DeletedSubjectRow,
  DetourRow,
  HeartbeatRow,
  ImageRow,
  ImportRow,
  InventoryRow,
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
  ScoreRow,
  SeenNoticeRow,
  SettingRow,
  SubjectRow,
  TypingRunRow,
];
