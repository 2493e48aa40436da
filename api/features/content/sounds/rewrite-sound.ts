// Copies a sound's packets, unchanged, into a new file. Whatever else the old one held stays behind: tags, cover art,
// chapters, the track's name. Only this file loads the media library.
import {
  ALL_FORMATS,
  type AudioCodec,
  BufferSource,
  BufferTarget,
  EncodedAudioPacketSource,
  type EncodedPacket,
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
const OTHER_VIDEO = /^(RIFF.{4}AVI |\0\0.\xba|FLV|OggS.*\x80theora)/s;
const ONE_OF_OURS = /^(ID3|OggS|RIFF.{4}WAVE|.{4}ftyp)/s;
const FRAME_COUNT = /(Xing|Info)\0\0\0|VBRI\0/;
/** Encoders' counts of their own padding differ by a few frames. */
const SLACK_SECONDS = 0.2;

/** The library reads what there is of a WAV. A recorder that streams writes a length that no file has. */
const isCutWav = (bytes: Buffer): boolean => {
  const promised = bytes.readUInt32LE(4);
  return bytes.toString('latin1', 0, 4) === 'RIFF' && promised < 2 ** 30 && promised > bytes.length + 64;
};

interface Copied {
  first: EncodedPacket;
  last: EncodedPacket;
}

async function copyPackets(track: InputAudioTrack, codec: AudioCodec, output: Output): Promise<Copied> {
  const source = new EncodedAudioPacketSource(codec);
  output.addAudioTrack(source);
  // An M4A would otherwise say when it was written, and one sound have many hashes.
  if (codec === 'aac') output.setMetadataTags({ creationTime: new Date(0) });
  await output.start();
  const decoderConfig = (await track.getDecoderConfig()) ?? undefined;
  let copied: Copied | undefined;
  let size = 0;
  for await (const packet of new EncodedPacketSink(track).packets()) {
    size += packet.byteLength || 1;
    if (size > MAX_SOUND_BYTES) throw new Error('The index lists more than the file holds.');
    await source.add(packet, { decoderConfig });
    copied = { first: copied?.first ?? packet, last: packet };
  }
  if (!copied) throw new Error('There are no packets.');
  await output.finalize();
  return copied;
}

const inputOf = (bytes: Buffer, formats: InputFormat[]): Input =>
  new Input({ source: new BufferSource(bytes), formats });

/** A converter may turn a cover into a track of one frame. */
async function isVideo(input: Input): Promise<boolean> {
  for (const track of await input.getVideoTracks())
    if ((await track.computePacketStats(2)).packetCount > 1) return true;
  return false;
}

/** Why the packets that were read are not the whole sound, if they are not. */
async function lossIn(
  bytes: Buffer,
  track: InputAudioTrack,
  { first, last }: Copied,
): Promise<SoundFault | null> {
  if ((await track.input.getFormat()) === MP3) {
    // Two files joined end to end: the library stops where the sample rate changes.
    const rest = bytes.subarray(bytes.lastIndexOf(last.data) + last.byteLength);
    if (await inputOf(rest, [MP3]).canRead()) return 'SOUND_UNPLAYABLE';
    // With no count of its frames, its length is only a guess from its size.
    if (!FRAME_COUNT.test(bytes.toString('latin1', 0, bytes.indexOf(first.data)))) return null;
  }
  const promisedEnd = (await track.getDurationFromMetadata()) ?? 0;
  return last.timestamp + last.duration < promisedEnd - SLACK_SECONDS ? 'SOUND_DAMAGED' : null;
}

async function rewrite(bytes: Buffer): Promise<Rewritten> {
  const head = bytes.toString('latin1', 0, 512);
  if (OTHER_VIDEO.test(head)) return 'SOUND_IS_VIDEO';
  const input = inputOf(bytes, ALL_FORMATS);
  if (!(await input.canRead())) return ONE_OF_OURS.test(head) ? 'SOUND_DAMAGED' : 'SOUND_UNKNOWN';
  if (await isVideo(input)) return 'SOUND_IS_VIDEO';
  const container = await input.getFormat();
  if (!ACCEPTED.includes(container)) return 'SOUND_UNKNOWN';
  if (container === OGG ? !isWholeOgg(bytes) : isCutWav(bytes)) return 'SOUND_DAMAGED';
  if (container === OGG && isChainedOgg(bytes)) return 'SOUND_UNPLAYABLE';
  const track = await input.getPrimaryAudioTrack();
  if (!track) return container === OGG ? 'SOUND_UNPLAYABLE' : 'SOUND_DAMAGED';
  const codec = await track.getCodec();
  const writer = codec && WRITERS.find(({ codecs }) => codecs.includes(codec));
  if (!writer) return 'SOUND_UNPLAYABLE';

  const target = new BufferTarget();
  const copied = await copyPackets(track, codec, new Output({ format: writer.make(), target }));
  const file = Buffer.from(target.buffer as ArrayBuffer);
  if (writer.format === 'ogg') settleSerial(file);
  return (await lossIn(bytes, track, copied)) ?? { format: writer.format, bytes: file };
}

/** Its own result comes back unchanged. */
export const rewriteSound = (bytes: Buffer): Promise<Rewritten> =>
  rewrite(bytes).catch(({ message }: Error) =>
    message.startsWith('Unsupported') ? 'SOUND_UNPLAYABLE' : 'SOUND_DAMAGED',
  );
