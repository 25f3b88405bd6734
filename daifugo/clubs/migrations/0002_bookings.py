from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("clubs", "0001_initial"), ("daifugo", "0012_games_of_an_evening")]

    operations = [
        migrations.AddField("club", "deleted", models.BooleanField(default=False)),
        migrations.RenameModel("Table", "Booking"),
        migrations.AlterField(
            "booking",
            "club",
            models.ForeignKey(on_delete=models.CASCADE, related_name="bookings", to="clubs.club"),
        ),
        migrations.AlterField(
            "booking",
            "draw",
            models.ForeignKey(
                null=True, on_delete=models.CASCADE, related_name="bookings", to="clubs.draw"
            ),
        ),
        # It held the first game's id, which is the evening's.
        migrations.AlterField(
            "booking",
            "evening",
            models.OneToOneField(
                null=True, on_delete=models.CASCADE, related_name="+", to="daifugo.evening"
            ),
        ),
    ]
