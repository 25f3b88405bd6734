from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("daifugo", "0014_sharers"),
    ]

    operations = [
        migrations.AddField(
            model_name="game",
            name="played_on_page",
            field=models.BooleanField(default=False),
        ),
    ]
