from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from daifugo import engine
from daifugo.wording.descriptions import named_rules, rules_summary
from daifugo.wording.examples import IN_WORDS


def how_to_play(request: HttpRequest) -> HttpResponse:
    return render(request, "daifugo/rules/how_to_play.html", {"titles": list(engine.Title)})


def rule_book(request: HttpRequest) -> HttpResponse:
    groups = [
        (group, [(each, IN_WORDS.get(each.key), _presets_with(each)) for each in options])
        for group, options in engine.OPTION_GROUPS.items()
        if group is not engine.Group.HOUSE
    ]
    presets = [(key, preset, rules_summary(preset.rules)) for key, preset in engine.PRESETS.items()]
    catalogue = [
        (key, named_rules(entry.rules, engine.Rules())[0], _presets_holding(entry))
        for key, entry in engine.CATALOGUE.items()
    ]
    context = {"groups": groups, "presets": presets, "catalogue": catalogue}
    return render(request, "daifugo/rules/rule_book.html", context)


def _presets_with(option: engine.Option) -> list[engine.Preset]:
    presets = engine.PRESETS.values()
    return [preset for preset in presets if getattr(preset.rules, option.key) != option.default]


def _presets_holding(entry: engine.Entry) -> list[engine.Preset]:
    return [each for each in engine.PRESETS.values() if entry.rules[0] in each.rules.house_rules]
