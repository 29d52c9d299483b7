from django.urls import path

from play.rooms import host_views as host
from play.rooms import participant_views as participant

urlpatterns = [
    path("join/", participant.join, name="join"),
    path("join/<str:code>/", participant.room, name="join-room"),
    path("join/<slug:code>/<int:number>/", participant.board, name="room-board"),
    path("join/<slug:code>/sync/", participant.sync),
    path("join/<slug:code>/leave/", participant.leave),
    path("rooms/", host.rooms, name="rooms"),
    path("rooms/open/<slug:key>/", host.open_on_set, name="open-room"),
    path("rooms/<slug:code>/", host.room, name="room"),
    path("rooms/<slug:code>/progress/", host.progress, name="room-progress"),
    path("rooms/<slug:code>/change/", host.change, name="change-room"),
    path("rooms/<slug:code>/delete/", host.delete, name="delete-room"),
    path("rooms/<slug:code>/export/", host.export, name="export-room"),
    path("rooms/<slug:code>/people/<int:pk>/", host.person, name="room-person"),
    path("rooms/<slug:code>/people/<int:pk>/<int:number>/", host.person, name="room-person"),
    path("rooms/<slug:code>/people/<int:pk>/remove/", host.remove, name="remove-person"),
    path("rooms/<slug:code>/projector/", host.projector, name="projector"),
    path("rooms/<slug:code>/step/<int:number>/", host.step, name="room-step"),
    path("rooms/<slug:code>/step/<int:number>/<int:part>/", host.step, name="room-step"),
]
