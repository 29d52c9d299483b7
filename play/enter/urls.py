from django.urls import path

from play.enter import views

urlpatterns = [
    path("enter/", views.enter, name="enter"),
    path("enter/check/", views.check, name="enter-check"),
    path("enter/<str:code>/", views.verdict, name="verdict"),
    path("enter/<str:code>/steps/", views.steps, name="steps"),
]
