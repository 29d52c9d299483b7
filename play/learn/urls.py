from django.urls import path

from play.learn import drills, help, lessons

urlpatterns = [
    path("p/<str:code>/explain/", help.explain, name="explain"),
    path("p/<str:code>/explain/<int:frame>/", help.explain, name="explain"),
    path("p/<str:code>/mistakes/", help.mistakes, name="mistakes"),
    path("learn/", lessons.learn, name="learn"),
    path("learn/<kind:kind>/<slug:slug>/", lessons.lesson, name="lesson"),
    path("learn/<kind:kind>/<slug:slug>/drill/", drills.deal, name="drills"),
    path("drill/<slug:slug>/<str:code>/", drills.drill, name="drill"),
    path("drill/<slug:slug>/<str:code>/verdict/", drills.verdict, name="drill-verdict"),
]
