import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('clubs', '0002_bookings'),
        ('daifugo', '0012_games_of_an_evening'),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.RemoveField(
            model_name='booking',
            name='former_devices',
        ),
        migrations.AddField(
            model_name='member',
            name='joined_to',
            field=models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='second_names', to='clubs.member'),
        ),
        migrations.AddField(
            model_name='member',
            name='removed',
            field=models.BooleanField(default=False),
        ),
        migrations.AlterField(
            model_name='note',
            name='kind',
            field=models.CharField(choices=[('corrected', '%(by)s corrected round %(round)d.'), ('voided', '%(by)s voided round %(round)d.'), ('restored', '%(by)s made round %(round)d count again.'), ('recovered', '%(member)s’s place moved to a new device.'), ('merged', '%(by)s was %(member)s, so their rounds were joined.'), ('removed', '%(by)s removed %(member)s.'), ('returned', '%(by)s let %(member)s come back.'), ('approved', '%(by)s let a seat on another device count for %(member)s.'), ('promoted', '%(member)s became an owner.'), ('demoted', '%(member)s is no longer an owner.')], max_length=10),
        ),
        migrations.CreateModel(
            name='Application',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('made_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('club', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='applications', to='clubs.club')),
                ('guest', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='applications', to=settings.AUTH_USER_MODEL)),
                ('member', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='applications', to='clubs.member')),
            ],
            options={
                'ordering': ['id'],
                'constraints': [models.UniqueConstraint(fields=('club', 'guest'), name='one_application_a_guest')],
            },
        ),
        migrations.CreateModel(
            name='Credit',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('approved', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='approved_credits', to=settings.AUTH_USER_MODEL)),
                ('booking', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='credits', to='clubs.booking')),
                ('guest', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='credits', to=settings.AUTH_USER_MODEL)),
                ('member', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='credits', to='clubs.member')),
                ('participant', models.OneToOneField(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='+', to='daifugo.participant')),
                ('seat', models.OneToOneField(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='+', to='daifugo.seat')),
            ],
            options={
                'ordering': ['id'],
                'constraints': [models.CheckConstraint(condition=models.Q(('participant', None), ('seat', None), _connector='XOR'), name='a_credit_has_one_person')],
            },
        ),
    ]
