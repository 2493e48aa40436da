// Copies a sound's packets, unchanged, into a new file. Whatever else the old one held stays behind: tags, cover art,
// chapters, the track's name. Only this file loads the media library.
import {
  ALL_FORMATS,
  type AudioCodec,
  BufferSource,
  BufferTarget,
  EncodedAudioPacketSource,
  EncodedPacketSink,
  Input,
  type InputAudioTrack,
  type InputFormat,
  Logging,
  LogLevel,
  MP3,
  Mp3OutputFormat,
  MP4,
  Mp4OutputFormat,
  OGG,
  OggOutputFormat,
  Output,
  type OutputFormat,
  QTFF,
  WAVE,
  WavOutputFormat,
} from 'mediabunny';
import { MAX_SOUND_BYTES, type SoundFault, type SoundFormat } from '../../../../rules/questions/sound.ts';
import { isChainedOgg, isWholeOgg, settleSerial } from './ogg-pages.ts';

Logging.level = LogLevel.Silent;

export type Rewritten = { format: SoundFormat; bytes: Buffer } | SoundFault;

const ACCEPTED: InputFormat[] = [MP3, MP4, QTFF, OGG, WAVE];
const WAV_CODECS: AudioCodec[] = ['pcm-u8', 'pcm-s16', 'pcm-s24', 'pcm-s32', 'pcm-f32', 'ulaw', 'alaw'];

/** The codecs that browsers play, and the file that each goes in. */
const WRITERS: { format: SoundFormat; codecs: AudioCodec[]; make: () => OutputFormat }[] = [
  { format: 'mp3', codecs: ['mp3'], make: () => new Mp3OutputFormat() },
  // With its index first, so that it starts before the rest has come.
  { format: 'm4a', codecs: ['aac'], make: () => new Mp4OutputFormat({ fastStart: 'in-memory' }) },
  { format: 'ogg', codecs: ['opus', 'vorbis'], make: () => new OggOutputFormat() },
  { format: 'wav', codecs: WAV_CODECS, make: () => new WavOutputFormat() },
];

/** AVI, MPEG, FLV, and Theora in Ogg: the library would miss their pictures, and might find their sound. */
const OTHER_VIDEO = /^(RIFF.{4}AVI |\0\0\x01\xba|FLV\x01|OggS.*\x80theora)/s;
const ONE_OF_OURS = /^(ID3|OggS|RIFF.{4}WAVE|.{4}ftyp)/s;
/** Encoders' counts of their own padding differ by a few frames. */
const SLACK_SECONDS = 0.2;

/** The library reads what there is of a WAV. A recorder that streams writes a length that no file has. */
const isCutWav = (bytes: Buffer): boolean => {
  const promised = bytes.readUInt32LE(4);
  return bytes.toString('latin1', 0, 4) === 'RIFF' && promised < 2 ** 30 && promised > bytes.length + 64;
};

/** Gives the time at which the last packet ends. */
async function copyPackets(track: InputAudioTrack, codec: AudioCodec, output: Output): Promise<number> {
  const source = new EncodedAudioPacketSource(codec);
  output.addAudioTrack(source);
  // An M4A would otherwise say when it was written, and one sound have many hashes.
  if (codec === 'aac') output.setMetadataTags({ creationTime: new Date(0) });
  await output.start();
  const decoderConfig = (await track.getDecoderConfig()) ?? undefined;
  let end = 0;
  let copied = 0;
  for await (const packet of new EncodedPacketSink(track).packets()) {
    copied += packet.byteLength || 1;
    if (copied > MAX_SOUND_BYTES) throw new Error('The index lists more than the file holds.');
    await source.add(packet, { decoderConfig });
    end = packet.timestamp + packet.duration;
  }
  await output.finalize();
  return end;
}

async function rewrite(bytes: Buffer, input: Input): Promise<Rewritten> {
  const head = bytes.toString('latin1', 0, 512);
  if (OTHER_VIDEO.test(head)) return 'SOUND_IS_VIDEO';
  const container = await input.getFormat().catch(() => null);
  if (!container) return ONE_OF_OURS.test(head) ? 'SOUND_DAMAGED' : 'SOUND_UNKNOWN';
  if (await input.getPrimaryVideoTrack()) return 'SOUND_IS_VIDEO';
  if (!ACCEPTED.includes(container)) return 'SOUND_UNKNOWN';
  if (container === OGG ? !isWholeOgg(bytes) : isCutWav(bytes)) return 'SOUND_DAMAGED';
  if (container === OGG && isChainedOgg(bytes)) return 'SOUND_UNPLAYABLE';
  const track = await input.getPrimaryAudioTrack();
  if (!track) return container === OGG ? 'SOUND_UNPLAYABLE' : 'SOUND_DAMAGED';
  const codec = await track.getCodec();
  const writer = codec && WRITERS.find(({ codecs }) => codecs.includes(codec));
  if (!writer) return 'SOUND_UNPLAYABLE';

  const target = new BufferTarget();
  const end = await copyPackets(track, codec, new Output({ format: writer.make(), target }));
  const promisedEnd = (await track.getDurationFromMetadata()) ?? 0;
  if (!target.buffer || end <= 0 || end < promisedEnd - SLACK_SECONDS) return 'SOUND_DAMAGED';
  const file = Buffer.from(target.buffer);
  if (writer.format === 'ogg') settleSerial(file);
  return { format: writer.format, bytes: file };
}

/** Its own result comes back unchanged. */
export async function rewriteSound(bytes: Buffer): Promise<Rewritten> {
  const input = new Input({ source: new BufferSource(bytes), formats: ALL_FORMATS });
  return rewrite(bytes, input).catch(({ message }: Error) =>
    message.startsWith('Unsupported') ? 'SOUND_UNPLAYABLE' : 'SOUND_DAMAGED',
  );
}
