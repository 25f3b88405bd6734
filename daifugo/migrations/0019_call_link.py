from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("daifugo", "0018_study"),
    ]

    operations = [
        migrations.AddField(
            model_name="evening",
            name="call_link",
            field=models.CharField(blank=True, max_length=500, verbose_name="link to the call"),
        ),
    ]
