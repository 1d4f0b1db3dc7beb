import { MINUTE_S } from "../base/time.js";
import { ACTS } from "../mind/acts.js";
import { BELIEFS, Belief } from "../mind/beliefs.js";
import { EMOTIONS, Emotion } from "../mind/feelings.js";
import type { Choice, Mind } from "../mind/mind.js";
import type { Situation } from "../mind/situation.js";
import type { World } from "../world/world.js";
import type { Agent } from "./agent.js";
import type { Cast, Casting } from "./cast.js";
import { choiceQuestion, shuffled, WAIT } from "./choosing.js";
import type { Fields } from "./reading.js";
import { reflectIfDue } from "./reflection.js";
import { texts } from "./texts.js";
import { surroundingsOf, unfinishedOf } from "./words.js";

/** What someone last chose on. */
interface Last {
  readonly words: string;
  readonly atS: number;
  readonly acted: boolean;
  readonly fellBack: boolean;
}

interface Thinker {
  readonly now: Situation;
  readonly choice: Choice;
  readonly agent: Agent;
  readonly words: string;
}

/** A language model for the cast, and `rules` for everyone else and wherever the model gives no valid answer. */
export class GenerativeMind implements Mind {
  choices = 0;
  /** Choices left to the rules, for want of a valid answer or of calls. */
  fallbacks = 0;
  private readonly last = new Map<number, Last>();

  constructor(
    private readonly world: World,
    private readonly cast: Cast,
    private readonly casting: Casting,
    private readonly rules: Mind,
  ) {}

  async decide(situations: readonly Situation[], choices: readonly Choice[], count: number): Promise<void> {
    await this.rules.decide(situations, choices, count);
    const members = situations.slice(0, count).flatMap((now, at) => {
      const agent = this.cast.agentOf(now.person);
      return agent === undefined
        ? []
        : [{ now, agent, choice: choices[at], words: [surroundingsOf(now), ...unfinishedOf(now, [])].join(" ") }];
    });
    const perceived = await Promise.all(members.map(({ now }) => this.cast.perceive(now.person)));
    // One conversation at a time, since each touches two people; thinking touches only one.
    for (const [at, { now }] of members.entries()) await this.cast.talk(now.person, perceived[at]);
    const due = members.filter((member, at) =>
      this.isDue(
        member,
        perceived[at].some(({ step }) => step === "event"),
      ),
    );
    const answers = await Promise.all(due.map((thinker) => this.think(thinker)));
    for (const [at, thinker] of due.entries()) this.follow(thinker, answers[at]);
  }

  /** The model is asked only when something has changed, or a while after an act. Until then its people wait. */
  private isDue({ now, choice, words }: Thinker, hasNews: boolean): boolean {
    const last = this.last.get(now.person);
    if (last === undefined || hasNews || words !== last.words) return true;
    const againS = last.atS + texts().limits.thinkAgainMinutes * MINUTE_S;
    if (last.acted && this.world.nowS >= againS) return true;
    if (last.acted) this.world.decisions.reviewAt(now.person, againS);
    if (!last.fellBack) choice.fill(0);
    return false;
  }

  private async think({ now, agent }: Thinker): Promise<Fields | undefined> {
    if (agent.callsLeft() === 0) return undefined;
    if (!this.casting.without.includes("reflection")) await reflectIfDue(agent);
    const surroundings = surroundingsOf(now);
    const memories = (await agent.recall(surroundings)).map(({ text }) => text);
    const options = shuffled([WAIT, ...ACTS.filter((_, act) => now.isOpen(act))], `${agent.id} ${this.world.nowS}`);
    return agent.ask(
      choiceQuestion({
        options,
        memories,
        surroundings,
        persona: agent.persona,
        unfinished: unfinishedOf(now, agent.goals),
      }),
    );
  }

  private follow({ now: { person }, choice, words }: Thinker, answer: Fields | undefined): void {
    const { timelines, nowS } = this.world;
    this.choices++;
    this.last.set(person, {
      words,
      atS: nowS,
      acted: answer !== undefined && answer.act !== WAIT,
      fellBack: answer === undefined,
    });
    if (answer === undefined) {
      this.fallbacks++;
      timelines.note(person, "belief", "has no answer from the model, and goes by the rules");
      return;
    }
    for (const [act, name] of ACTS.entries()) choice[act] = name === answer.act ? Infinity : 0;
    this.feel(person, answer);
  }

  /** The model names the theme by its emotion. As in ABC, the belief decides whether that emotion is functional. */
  private feel(person: number, { emotion, belief, thought }: Fields): void {
    const { timelines, perception, news, nowS } = this.world;
    const { feelings } = perception.lives;
    const named = (EMOTIONS as readonly string[]).indexOf(emotion);
    const held = named === Emotion.relief ? Belief.rational : (BELIEFS as readonly string[]).indexOf(belief);
    const theme = named >> 1;
    timelines.note(person, "belief", `${BELIEFS[held]} (model-written): "${thought.replaceAll("{", "(")}"`);
    if (!this.world.has("emotion")) return;
    feelings.feel(person, theme, held, Math.max(feelings.intensity(person, theme, nowS), news.threat[person]), nowS);
    timelines.note(person, "feeling", EMOTIONS[feelings.emotion(person, theme)]);
  }
}
