import { typingQuery } from '../../shell/addresses.ts';
import type { Shell } from '../../shell/shell.ts';
import { Library } from '../../stage/library.ts';
import { mageOf } from '../../ui/art.ts';
import { currentLetterSpot } from '../../ui/typing/phrase.tsx';
import { Prompter } from '../../ui/typing/prompter.ts';
import { ScreenScene } from '../screen-scene.tsx';
import { TypingPanel } from './typing-panel.tsx';
import { TypingPresenter } from './typing-presenter.ts';

export class TypingScene extends ScreenScene {
  private onFrame: () => void = () => undefined;

  constructor(shell: Shell) {
    super('Typing', shell);
  }

  create(): void {
    const { player, router, typingField, typingStart } = this.shell;
    const start = typingStart.peek();
    typingStart.value = null;
    if (!start) return router.replace('/countdown', typingQuery(router));

    const library = new Library(this, { mage: mageOf(player.peek()?.avatar) });
    const presenter = new TypingPresenter(this.shell, start, {
      onLetter(mark, charge) {
        const { letter, isRight } = mark;
        prompter.follow(mark, presenter.marks.peek().length + 1);
        library.setCharge(charge);
        if (isRight) library.letterLands(letter, currentLetterSpot());
        else library.letterMisses();
      },
      release: () => library.release(),
    });
    const prompter = new Prompter(this.shell, presenter.letters, start.run.phrase.language);
    prompter.begin();
    this.onShutdown(() => prompter.close());
    this.onShutdown(typingField.listen((letter) => presenter.type(letter)));
    this.onShutdown(() => presenter.close());
    const catchUp = (): void => void (document.hidden || presenter.catchUp());
    document.addEventListener('visibilitychange', catchUp);
    this.onShutdown(() => document.removeEventListener('visibilitychange', catchUp));
    this.show(<TypingPanel presenter={presenter} onArea={(area) => library.layout(area)} />);
    this.onFrame = () => presenter.update();
    this.watch(library.ready);
  }

  override update(): void {
    this.onFrame();
  }
}
