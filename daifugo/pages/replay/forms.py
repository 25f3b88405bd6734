from django import forms


class ReviewForm(forms.Form):
    seat = forms.IntegerField()
    move = forms.IntegerField(required=False)
