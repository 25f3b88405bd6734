from dataclasses import replace

import pytest

from daifugo import engine
from daifugo.pages.rules.forms.questions import QUESTIONS
from daifugo.wording.needs import option_caution


def idle(rules):
    return [key for key, option in engine.OPTIONS.items() if option_caution(option, rules)]


def test_there_are_at_most_ten_and_each_is_about_another_option():
    assert len({question.key for question in QUESTIONS}) == len(QUESTIONS) <= 10


@pytest.mark.parametrize("question", QUESTIONS, ids=lambda question: question.key)
def test_no_answer_leaves_a_preset_with_an_option_that_never_fires(question):
    for preset in engine.PRESETS:
        yes, no = (engine.rules_for(preset, answer) for answer in (question.yes, question.no))
        assert getattr(no, question.key) == question.option.default != getattr(yes, question.key)
        assert idle(yes) == idle(no) == []


def test_yes_to_all_and_no_to_all_undo_each_other():
    rules = engine.Rules()
    for question in QUESTIONS:
        rules = replace(rules, **question.yes)
    assert len(rules.changes_from(engine.Rules())) == len(QUESTIONS)
    for question in QUESTIONS:
        rules = replace(rules, **question.no)
    assert rules == engine.Rules()
