import type { VNode } from 'preact';
import type { Api } from '../../../adapters/web/api.js';
import { corrected, isLikelyName, occurrenceOf, placesOf, type Correction } from '../../assignments/corrections.js';
import type { Assignment, CheckedPrompt, ExpectedWord, Item } from '../../assignments/views.js';
import { Problem, useAction } from '../actions.js';
import { useSession } from '../context.js';
import { ItemEditor } from './item-editor.js';
import { PronunciationForm } from './pronunciation-form.js';
import { askAbout } from './use-checked-prompts.js';
import { unconfirmed, type Drafting } from './use-draft.js';

/** Asks the server, since what the page knows of the texts can lag behind the typing. Rejects if the sounds are bad. */
export async function withCorrection(api: Api, { items, reference }: Assignment, correction: Correction):
Promise<Item[]> {
  const check = (texts: string[]): Promise<CheckedPrompt[]> => askAbout(api, texts, reference);
  const [sounds] = correction.phones === null ? [] : await check([`{${correction.word}|${correction.phones}}`]);
  if (sounds?.problem) throw new Error(`The pronunciation of “${correction.word}”: ${sounds.problem}`);
  // One accent's ARPAbet would lose what the other needs, such as the vowel of "lot".
  const phones = reference === 'either' ? correction.phones : sounds?.words[0].pronunciations[0].arpabet ?? null;
  const filled = items.filter(({ text }) => text.trim());
  const prompts = await check(filled.map(({ text }) => text));
  return items.map((item) => {
    const prompt = prompts[filled.indexOf(item)] as CheckedPrompt | undefined;
    const text = prompt && corrected(item.id, prompt, { ...correction, phones });
    return text === prompt?.text ? item : { ...item, text: text! };
  });
}

interface ItemsEditorProps {
  drafting: Drafting;
  prompts: (CheckedPrompt | undefined)[];
  /** As they are stored. */
  saved: Item[];
  isLocked: boolean;
  mayFix: boolean;
  onRecording(itemId: number, isUnsaved: boolean): void;
}

export function ItemsEditor({ drafting, prompts, saved, isLocked, mayFix, onRecording }: ItemsEditorProps): VNode {
  const { api } = useSession();
  const { draft: { content, open }, change } = drafting;
  const { items, reference } = content;
  const fixing = useAction();
  const known = prompts.filter((prompt) => prompt !== undefined);
  const setItems = (next: (before: Item[]) => Item[]): void =>
    change(({ content: now }) => ({ content: { ...now, items: next(now.items) } }));

  async function apply(correction: Correction): Promise<void> {
    const after = await withCorrection(api, content, correction);
    // Only to texts that nobody has typed in meanwhile.
    setItems((now) => now.map((item) => {
      const place = items.findIndex(({ id, text }) => id === item.id && text === item.text);
      return place < 0 ? item : { ...item, text: after[place].text };
    }));
    change(() => ({ open: undefined }));
  }

  /** Sounds that were typed for one word are kept when the author goes on to another. */
  const toggle = (itemId: number, prompt: CheckedPrompt, word: ExpectedWord): void => fixing.run(async () => {
    const typed = unconfirmed(drafting.draft);
    if (typed) await apply(typed);
    const next = {
      itemId, word: word.text, occurrence: occurrenceOf(prompt, word), phones: word.pronunciations[0].arpabet,
      isEverywhere: isLikelyName(known, word), isTyped: false,
    };
    const isOpen = open?.itemId === itemId && open.word === next.word && open.occurrence === next.occurrence;
    change(() => ({ open: isOpen ? undefined : next }));
  });

  const formFor = (word: ExpectedWord): VNode => (
    <>
      <PronunciationForm
        word={word}
        reference={reference}
        correction={open!}
        places={known.flatMap((prompt) => placesOf(prompt, word.text)).length}
        mayFix={mayFix}
        onChange={(changes) => change((now) => ({ open: { ...now.open!, ...changes } }))}
        onFix={(phones) => fixing.run(async () => {
          await apply({ ...open!, phones });
          document.getElementById(`text-${open!.itemId}`)?.focus();
        })}
        onCancel={() => change(() => ({ open: undefined }))}
      />
      <Problem error={fixing.error} />
    </>
  );

  return (
    <ol class="items">
      {items.map((item, place) => (
        <ItemEditor
          key={item.id}
          item={item}
          number={place + 1}
          reference={reference}
          prompt={prompts[place]}
          savedText={saved.find(({ id }) => id === item.id)?.text}
          isLocked={isLocked}
          mayFix={mayFix}
          open={open?.itemId === item.id ? open : undefined}
          formFor={formFor}
          onWord={(word) => toggle(item.id, prompts[place]!, word)}
          onChange={(changes) =>
            setItems((now) => now.map((each) => (each.id === item.id ? { ...each, ...changes } : each)))}
          onRecording={(isUnsaved) => onRecording(item.id, isUnsaved)}
          onMoveUp={() => setItems((now) => now.toSpliced(place - 1, 2, now[place], now[place - 1]))}
          onRemove={() => setItems((now) => now.filter(({ id }) => id !== item.id))}
        />
      ))}
    </ol>
  );
}
