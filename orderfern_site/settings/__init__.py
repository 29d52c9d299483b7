from orderfern_site.settings.accounts import *
from orderfern_site.settings.base import *
from orderfern_site.settings.branding import *
from orderfern_site.settings.mail import *
from orderfern_site.settings.security import *
from orderfern_site.settings.storage import *
from orderfern_site.settings.workers import *
