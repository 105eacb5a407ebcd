"""A question as it is typed on a phone: the answer first, then its rule, its source and how sure it is."""

from collections.abc import Sequence

from msgspec.structs import replace

from referee import limits
from referee.cards.library import Library
from referee.model.state import Settings
from referee.queries.interactions import USUAL_SETTINGS
from referee.queries.lookups import MOST_ANSWERS, between_cards, looked_up, of_rule
from referee.queries.replies import Reply, source_of
from referee.queries.responses import Pace
from referee.queries.scenes.reading.people import Company
from referee.queries.scenes.reading.reader import read_story
from referee.queries.scenes.scene import PlayedScene, particulars_in, scene_of
from referee.queries.scenes.story import Story
from referee.rules import Hit, search_rules, weakest_standing
from referee.rules.search.ranking import LONGEST_QUESTION

NO_COMPANY = Company()
_A_FULL_STORY = 4
"""In particulars: players, cards, tokens and numbers."""


def ask(
    question: str,
    library: Library | None = None,
    settings: Settings = USUAL_SETTINGS,
    pace: Pace = iter,
    company: Company = NO_COMPANY,
) -> list[Reply]:
    """Best first, and none when nothing comes close. Only the first can be `sure`."""
    question, library = question[:LONGEST_QUESTION], library or Library()
    hits = search_rules(question, MOST_ANSWERS, closest=True)
    story = read_story(question, library, company)
    particulars = particulars_in(story)
    between = between_cards(story.pair, question, library, settings)
    is_a_story = particulars > len(story.pair) + 1 and any(deed.targets for deed in story.deeds)
    scene = scene_of(story, library, settings) if particulars > 1 and (is_a_story or not between) else None
    if scene and (scene.verdict if between else _is_what_was_asked(scene, story, particulars, hits)):
        replies = [_of_scene(scene, story, hits, between.rules if between else ()), *map(of_rule, hits)]
    elif between:
        replies = [between, *map(of_rule, hits)]
    else:
        found = looked_up(question, hits, library, settings, pace)
        replies = _with_the_story(found, scene, story, particulars, hits)
    return [*replies[:1], *(replace(reply, sure=False) for reply in replies[1:MOST_ANSWERS])]


def warm_up() -> None:
    """Read the cards and build the indexes, which the first question would otherwise wait for."""
    ask("gerki hits zot for 2, what happens")


def _is_what_was_asked(scene: PlayedScene, story: Story, particulars: int, hits: Sequence[Hit]) -> bool:
    """A scene with few particulars may be a question of the rules that was misread, so it must be clear."""
    if not hits:
        return True
    if not scene.is_whole or story.asks_for_a_rule:
        return False
    if particulars >= _A_FULL_STORY:
        return True
    names_a_player = any(one.pronoun and not one.is_bystander for one in story.people)
    is_the_askers = any(one.is_asker for one in story.people) and all(
        one.card or not one.is_tried for one in story.deeds
    )
    is_concrete = particulars > 2 or names_a_player or is_the_askers
    is_clear = len(scene.doubts) <= particulars - 2 and not story.is_point_unread
    return is_clear and (is_concrete or not hits[0].sure)


def _with_the_story(
    found: list[Reply], scene: PlayedScene | None, story: Story, particulars: int, hits: Sequence[Hit]
) -> list[Reply]:
    """No rule is a sure answer to a story that asks for a number. What that depends on is a better one."""
    asks_for_a_number = particulars >= _A_FULL_STORY and any(
        one.form == "what" and one.person for one in story.points
    )
    if found and (story.unplayable or asks_for_a_number):
        doubt = f"The referee could not play this story. {story.unplayable or ''}".strip()
        found = [replace(found[0], sure=False, doubts=(doubt,)), *found[1:]]
    if scene is None or story.unread:
        return found
    leads = scene.verdict == "depends" and particulars >= _A_FULL_STORY and not any(one.sure for one in found)
    place = 0 if leads else 1
    return [*found[:place], _of_scene(scene, story, hits), *found[place:]]


def _of_scene(scene: PlayedScene, story: Story, hits: Sequence[Hit], leading: Sequence[str] = ()) -> Reply:
    """Of the many rules that a scene plays by, those that the question's words point to come first."""
    asked = [hit.rule.id for hit in hits[:2] if hit.rule.id in scene.rules]
    beside = [hit.rule.id for hit in hits[:1] if hit.sure or scene.doubts]
    played_by = list(dict.fromkeys((*leading[:2], *asked, *scene.rules)))
    rules = tuple(dict.fromkeys((*played_by[:2], *beside, *played_by[2:])))[: limits.CITED_RULES]
    return Reply(
        kind="scene",
        title="What happens",
        text=scene.text,
        rules=rules,
        standing=weakest_standing(rules),
        source=source_of(rules),
        cards=tuple(card.id for card in story.cards),
        sure=not scene.doubts,
        verdict=scene.verdict,
        reading=scene.reading,
        doubts=scene.doubts,
        steps=scene.steps,
        setup=scene.setup,
        moves=scene.moves,
        state=scene.state,
    )
