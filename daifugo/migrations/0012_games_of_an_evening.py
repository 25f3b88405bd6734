from django.db import migrations, models

MOVED = (
    *("host", "turn_seconds", "bot_delay_ms", "hints", "last_gives_way"),
    *("staged", "shared", "plan_json", "held", "first_game", "next_game", "games_before"),
)


class Migration(migrations.Migration):
    dependencies = [("daifugo", "0011_evenings_of_earlier_games")]

    operations = [
        migrations.RemoveConstraint("game", "one_next_game_in_a_chain"),
        *(migrations.RemoveField("game", name) for name in MOVED),
        migrations.RemoveField("round", "results"),
        migrations.AlterField(
            "game",
            "evening",
            models.ForeignKey(
                db_index=False,
                on_delete=models.CASCADE,
                related_name="games",
                to="daifugo.evening",
                verbose_name="evening",
            ),
        ),
        migrations.AddConstraint(
            "game", models.UniqueConstraint(fields=("evening", "number"), name="one_game_a_number")
        ),
        # These held the first game's id, which is the evening's.
        migrations.AlterField(
            "participant",
            "evening",
            models.ForeignKey(
                on_delete=models.CASCADE, related_name="participants", to="daifugo.evening"
            ),
        ),
        migrations.AlterField(
            "tablecode",
            "evening",
            models.OneToOneField(on_delete=models.CASCADE, related_name="+", to="daifugo.evening"),
        ),
    ]
