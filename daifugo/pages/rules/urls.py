from django.urls import path

from daifugo.pages.rules import editor, guides, judge, views

urlpatterns = [
    path("rule-sets/older/", views.older, name="older_rule_sets"),
    path("rule-sets/<uuid:id>/", views.show, name="rule_set"),
    path("rule-sets/<uuid:id>/change/", views.change, name="change_rule_set"),
    path("rule-sets/<uuid:id>/copy/", views.copy, name="copy_rule_set"),
    path("rule-sets/<uuid:id>/delete/", views.delete, name="delete_rule_set"),
    path("rules/preview/", editor.preview, name="rules_preview"),
    path("rules/builder/", editor.builder, name="rule_builder"),
    path("how-to-play/", guides.how_to_play, name="how_to_play"),
    path("rules/", guides.rule_book, name="rule_book"),
    path("judge/", judge.judge, name="judge"),
]
